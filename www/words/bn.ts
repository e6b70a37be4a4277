export default { language: 'bn' };
